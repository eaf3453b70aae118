/**
 * @typedef {object} Terms
 * @property {number} attempt
 * @property {string} sdp
 * @property {RTCIceCandidateInit[]} candidates
 */
/**
 * @typedef {object} Ends
 * @property {() => Promise<RTCConfiguration>} configure
 * @property {() => MediaStreamTrack | null} track
 * @property {(terms: Terms) => void} send
 * @property {(track: MediaStreamTrack) => void} play
 * @property {() => void} changed
 */

const GATHER_MS = 60;

/** One attempt at connecting two browsers. Each message holds all that its side has to say,
 * so any may be lost, repeated or late. */
export class Handshake {
  /** @type {RTCPeerConnection | undefined} */
  peer;
  #steps = Promise.resolve();
  #sdp = "";
  /** @type {RTCIceCandidateInit[]} */
  #candidates = [];
  #added = new Set();
  #gathering = 0;
  #closed = false;
  #offering;
  #ends;

  /** @param {number} attempt @param {boolean} offering @param {Ends} ends */
  constructor(attempt, offering, ends) {
    this.attempt = attempt;
    this.#offering = offering;
    this.#ends = ends;
    this.#steps = this.#open().catch(() => this.close());
  }

  get state() {
    return this.#closed ? "failed" : (this.peer?.connectionState ?? "new");
  }

  async #open() {
    const configuration = await this.#ends.configure();
    if (this.#closed) return;
    const peer = new RTCPeerConnection(configuration);
    this.peer = peer;
    peer.ontrack = ({ track }) => this.#ends.play(track);
    peer.onconnectionstatechange = () => this.#ends.changed();
    peer.onicecandidate = ({ candidate }) => {
      if (!candidate?.candidate) return;
      this.#candidates.push(candidate.toJSON());
      clearTimeout(this.#gathering);
      this.#gathering = setTimeout(() => this.repeat(), GATHER_MS);
    };
    if (!this.#offering) return;
    peer.addTransceiver("audio");
    await this.#describe(peer);
  }

  /** @param {RTCPeerConnection} peer */
  async #describe(peer) {
    // Two-way even for a listener, so that a microphone can be added with no new handshake.
    const [line] = peer.getTransceivers();
    line.direction = "sendrecv";
    await line.sender.replaceTrack(this.#ends.track());
    await peer.setLocalDescription();
    this.#sdp = peer.localDescription?.sdp ?? "";
    this.repeat();
  }

  /** @param {(peer: RTCPeerConnection) => Promise<unknown>} step */
  #queue(step) {
    this.#steps = this.#steps
      .then(async () => {
        if (this.peer && !this.#closed) await step(this.peer);
      })
      .catch(() => this.close());
  }

  /** @param {Terms} terms */
  hear({ sdp, candidates }) {
    this.#queue(async (peer) => {
      if (!peer.remoteDescription) {
        await peer.setRemoteDescription({ type: this.#offering ? "answer" : "offer", sdp });
        if (!this.#offering) await this.#describe(peer);
      }
      for (const candidate of candidates) {
        if (this.#added.has(candidate.candidate)) continue;
        this.#added.add(candidate.candidate);
        // One address that this browser can't use doesn't spoil the rest.
        peer.addIceCandidate(candidate).catch(() => {});
      }
    });
  }

  repeat() {
    if (!this.#sdp || this.#closed) return;
    this.#ends.send({ attempt: this.attempt, sdp: this.#sdp, candidates: this.#candidates });
  }

  changeTrack() {
    this.#queue(async (peer) => peer.getSenders()[0]?.replaceTrack(this.#ends.track()));
  }

  close() {
    this.#closed = true;
    this.peer?.close();
  }
}
