"""The parts of the conformance check. Each module looks for one kind of fault."""
