// The screen in words, for screen readers. Python leaves a secret out until its owner asks.

const mirror = document.getElementById("mirror");
const readSecret = document.getElementById("read-secret");
const announcer = document.getElementById("announcer");

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

export class Mirror {
  #last = {};

  constructor(onReadSecret) {
    readSecret.addEventListener("click", () => {
      document.getElementById("handheld").focus();
      onReadSecret();
    });
  }

  set busy(busy) {
    mirror.setAttribute("aria-busy", busy);
  }

  show({ screen, phase, private_to: owner, text, choices = [], selected }) {
    const withheld = Boolean(owner) && !text;
    const lines = withheld
      ? [`Private to ${owner}. To hear it, use headphones and “${readSecret.textContent}”.`]
      : text.filter((line, at) => at === 0 || !choices.includes(line));
    const items = choices.map((label) => element("li", label));
    items[selected]?.setAttribute("aria-current", "true");
    Object.assign(mirror.dataset, { screen, phase });
    document.getElementById("words").replaceChildren(...lines.map((line) => element("p", line)));
    document.getElementById("choices").replaceChildren(...items);
    readSecret.hidden = !withheld;
    const choice = items[selected] ? `${choices[selected]}, ${selected + 1} of ${choices.length}` : "";
    this.#announce({ screen, lines, choice });
  }

  clear() {
    this.show({ screen: "", phase: "", text: [] });
    announcer.textContent = "";
  }

  /** All of a new screen, and after that only what changes on it. */
  #announce(now) {
    const last = this.#last;
    const isNew = now.screen !== last.screen || now.lines[0] !== last.lines[0];
    const news = now.lines.filter((line) => isNew || !last.lines.includes(line));
    if (now.choice && (isNew || now.choice !== last.choice)) news.push(now.choice);
    if (news.length) announcer.textContent = news.join("\n");
    this.#last = now;
  }
}
