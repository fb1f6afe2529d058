// A stand-in for Web Serial. The test's functions carry its bytes to the mock ROM loader and back.

class StandInPort extends EventTarget {
  readable = null;
  writable = null;

  getInfo() {
    return { usbVendorId: 0x1a86, usbProductId: 0x7523 };
  }

  async open() {
    if (window.portIsBusy) throw new DOMException("Failed to open serial port.", "NetworkError");
    let incoming;
    this.readable = new ReadableStream({ start: (controller) => (incoming = controller) });
    this.writable = new WritableStream({
      write: async (bytes) => {
        const answer = await window.exchange(btoa(String.fromCharCode(...bytes)));
        if (answer === null) this.#unplug(incoming);
        if (answer) incoming.enqueue(Uint8Array.from(atob(answer), (each) => each.charCodeAt(0)));
      },
    });
  }

  async setSignals() {}

  async close() {
    this.readable = this.writable = null;
  }

  #unplug(incoming) {
    const lost = new DOMException("The device has been lost.", "NetworkError");
    this.readable = this.writable = null;
    incoming.error(lost);
    this.dispatchEvent(new Event("disconnect"));
    throw lost;
  }
}

Object.defineProperty(navigator, "serial", {
  configurable: true,
  value: { requestPort: async () => new StandInPort() },
});
