"""OpenSpiel as an independent judge, spoken to in our own codes."""

import re

import pyspiel


class Judge:
    """One deal. `names` maps OpenSpiel's words for moves to ours."""

    def __init__(self, game, parameters=None, names=None):
        self.state = pyspiel.load_game(game, parameters or {}).new_initial_state()
        self._names = names or {}

    def _ours(self, action):
        said = self.state.action_to_string(self.state.current_player(), action)
        said = re.sub(r"^(Player: \d Action:|Chance outcome:|Deal|Choose) ", "", said)
        if said in self._names:
            return self._names[said]
        if re.fullmatch(r"[CDHS][2-9TJQKA]", said):
            said = said[::-1]
        return said.upper().replace("T", "10") if re.match(r"[2-9TJQKA][CDHScdhs]", said) else said

    @property
    def legal(self):
        return {self._ours(action): action for action in self.state.legal_actions()}

    @property
    def seat(self):
        return self.state.current_player()

    @property
    def is_over(self):
        return self.state.is_terminal()

    def play(self, *moves):
        for move in moves:
            self.state.apply_action(self.legal[move])
