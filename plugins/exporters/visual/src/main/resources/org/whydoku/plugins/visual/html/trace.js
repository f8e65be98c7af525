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

class Player {
  place = 0;
  frame = -1;

  /** @param {HTMLElement} trace */
  constructor(trace) {
    this.sections = all(trace, "section", HTMLElement);
    this.contents = all(trace, ".live [data-span]", SVGElement);
    this.picture = all(trace, ".picture", SVGElement)[0];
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
          this.show(place, this.framesOf(place).indexOf(target));
        }
      };
    });
    trace.classList.add("playing");
    this.show(0, -1);
  }

  /** @param {number} place */
  framesOf(place) {
    return all(this.sections[place], ".walk li", HTMLElement);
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
      (line ?? section).scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * @param {number} place
   * @param {number} frame
   */
  show(place, frame) {
    const frames = this.framesOf(place);
    for (const element of [this.sections[this.place], ...this.framesOf(this.place)]) {
      element.removeAttribute("aria-current");
    }
    this.sections[place].setAttribute("aria-current", "step");
    frames[frame]?.setAttribute("aria-current", "step");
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
    this.draw(this.sections[place].id, frames);
  }

  /**
   * @param {string} id
   * @param {HTMLElement[]} frames
   */
  draw(id, frames) {
    const standing = this.frame < 0 ? [id] : [];
    for (let at = this.frame; at >= 0; at = Number(frames[at].dataset.parent)) {
      standing.unshift(`${id}-${at}`);
    }
    // Only the latest move is shaded, or a long net would shade the whole board.
    const layers = [
      `${standing.at(-1)}-shade`,
      ...standing.map((each) => `${each}-bands`),
      ...standing.map((each) => `${each}-marks`),
    ];
    this.picture.replaceChildren(
      ...layers.map((layer) => {
        const use = document.createElementNS("http://www.w3.org/2000/svg", "use");
        use.setAttribute("href", `#${layer}`);
        return use;
      }),
    );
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
