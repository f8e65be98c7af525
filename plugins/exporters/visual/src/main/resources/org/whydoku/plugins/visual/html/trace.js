// Brings each trace's live board to life. Without this script the page shows still boards.

/**
 * @template {Element} T
 * @param {Element} root
 * @param {string} selector
 * @param {new () => T} type
 */
function all(root, selector, type) {
  return [...root.querySelectorAll(selector)].flatMap((element) => (element instanceof type ? [element] : []));
}

/** @param {string} id */
function use(id) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "use");
  element.setAttribute("href", `#${id}`);
  return element;
}

class Player {
  place = 0;
  frame = -1;

  /** @param {HTMLElement} trace */
  constructor(trace) {
    this.sections = all(trace, "section", HTMLElement);
    this.contents = all(trace, ".live [data-span]", SVGElement);
    this.layers = all(trace, ".live [data-layer]", SVGElement);
    this.slider = all(trace, "input", HTMLInputElement)[0];
    this.back = all(trace, "[name=back]", HTMLButtonElement)[0];
    this.next = all(trace, "[name=next]", HTMLButtonElement)[0];
    this.walk = all(trace, "[name=walk]", HTMLButtonElement)[0];
    this.back.onclick = () => this.go(this.place - 1);
    this.next.onclick = () => this.go(this.place + 1);
    this.walk.onclick = () => this.go(this.place, this.frame + 1);
    this.slider.oninput = () => this.go(this.slider.valueAsNumber);
    this.sections.forEach((section, place) => {
      section.onclick = ({ target }) => {
        if (target instanceof HTMLElement && !target.closest("a")) {
          const frames = this.framesOf(place);
          const frame = frames.findIndex((each) => each.contains(target));
          const line = frames[frame];
          // A case is shown with what follows from it, as far as one picture goes.
          const ending = line?.getAttribute("data-ending");
          this.show(place, ending ? Number(ending) : frame, line);
        }
      };
      // A case starts closed, unless it is the whole proof.
      const outermost = all(section, ".walk > .case > details", HTMLDetailsElement);
      for (const each of all(section, "details", HTMLDetailsElement)) {
        each.open = outermost.length === 1 && outermost[0] === each;
      }
    });
    trace.classList.add("playing");
    this.show(0, -1);
  }

  /** @param {number} place */
  framesOf(place) {
    return all(this.sections[place], "[data-parent]", HTMLElement);
  }

  /**
   * Shows a section and scrolls to it. A frame past either end stands for the whole step.
   * @param {number} place
   */
  go(place, frame = -1) {
    const section = this.sections[place];
    if (section) {
      const line = this.framesOf(place)[frame];
      this.show(place, line ? frame : -1);
      for (let around = line?.closest("details"); around; around = around.parentElement?.closest("details") ?? null) {
        around.open = true;
      }
      (line ?? section).scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * @param {number} place
   * @param {number} frame
   * @param {Element} [line] what to mark as current, if not the frame's own line
   */
  show(place, frame, line) {
    const frames = this.framesOf(place);
    for (const element of [this.sections[this.place], ...this.framesOf(this.place)]) {
      element.removeAttribute("aria-current");
    }
    this.sections[place].setAttribute("aria-current", "step");
    (line ?? frames[frame])?.setAttribute("aria-current", "step");
    this.sections[this.place].classList.remove("in-walk");
    this.sections[place].classList.toggle("in-walk", frame >= 0);
    this.place = place;
    this.frame = frame;
    this.slider.valueAsNumber = place;
    this.back.disabled = place === 0;
    this.next.disabled = place === this.sections.length - 1;
    this.walk.disabled = frames.length === 0;
    for (const content of this.contents) {
      const [from, to] = (content.dataset.span ?? "").split(" ").map(Number);
      content.classList.toggle("shown", from <= place && place < to);
    }
    this.draw(this.sections[place], frames);
  }

  /**
   * @param {HTMLElement} section
   * @param {HTMLElement[]} frames
   */
  draw(section, frames) {
    const standing = this.frame < 0 ? [section.id] : [];
    const keys = frames[this.frame]?.dataset.keys?.split(" ") ?? [];
    for (let at = this.frame; at >= 0; at = Number(frames[at].dataset.parent)) {
      standing.unshift(`${section.id}-${at}`);
      keys.push(...(frames[at].dataset.lasting?.split(" ") ?? []));
    }
    for (const layer of this.layers) {
      const ids = (layer.hasAttribute("data-lasts") ? standing : standing.slice(-1)).map(
        (id) => `${id}-${layer.dataset.layer}`,
      );
      layer.replaceChildren(...ids.map(use));
    }
    for (const entry of all(section, ".walking li", HTMLElement)) {
      entry.hidden = !keys.includes(entry.dataset.key ?? "");
    }
  }

  /**
   * Returns whether the key did something.
   * @param {string} key
   */
  press(key) {
    const across = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const along = this.walk.disabled ? undefined : { ArrowUp: -1, ArrowDown: 1 }[key];
    if (across) {
      this.go(this.place + across);
    } else if (along) {
      this.go(this.place, this.frame + along);
    }
    return Boolean(across ?? along);
  }
}

const traces = all(document.body, ".trace", HTMLElement);
const players = traces.map((trace) => new Player(trace));

function followLink() {
  for (const player of players) {
    player.go(player.sections.findIndex((section) => `#${section.id}` === location.hash));
  }
}

addEventListener("beforeprint", () => {
  for (const each of all(document.body, "details", HTMLDetailsElement)) {
    each.open = true;
  }
});
addEventListener("hashchange", followLink);
addEventListener("click", ({ target }) => {
  // A link to the place that the address already names changes no hash.
  if (target instanceof HTMLAnchorElement && target.hash === location.hash) {
    followLink();
  }
});
addEventListener("keydown", (event) => {
  const inView = players[traces.findIndex((trace) => trace.getBoundingClientRect().bottom > innerHeight / 2)];
  if (!event.altKey && !event.metaKey && !event.ctrlKey && (inView ?? players[players.length - 1]).press(event.key)) {
    event.preventDefault();
  }
});
followLink();
