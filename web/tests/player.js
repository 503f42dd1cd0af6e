// Plays one tab with a real mouse, keys and fingers, and reads it through `shelfLife.inspect`.

/**
 * @typedef {[number, number]} Point
 * @typedef {{ words: string, centre: Point, size: Point }} Part
 * @typedef {{ name: string, at: Point | null }} Placed
 * @typedef {{ text: string, status: string }} Line
 * @typedef {{ ticks: number, checksum: string, characters: Placed[], items: Placed[], orders: Line[] }} Report
 * @typedef {{ report: Report, texts: Part[], buttons: Part[], firstTile: Point, tileSize: Point }} Sight
 */

/** In milliseconds. Drawing in software on a busy machine is slow. */
const PATIENCE = 180_000;

export class Player {
  /**
   * @param {import("playwright-core").Page} page
   * @param {boolean} usesFingers
   */
  constructor(page, usesFingers) {
    this.page = page;
    this.usesFingers = usesFingers;
    page.setDefaultTimeout(PATIENCE);
  }

  /** @param {string} [address] Without one, the tab is reloaded. */
  async open(address) {
    await (address ? this.page.goto(address) : this.page.reload());
    await this.page.locator("#loading").waitFor({ state: "hidden" });
    await this.frames(2);
  }

  /** @returns {Promise<Sight>} As of the next frame. */
  look() {
    return this.page.evaluate("shelfLife.inspect()");
  }

  /** @param {number} count */
  async frames(count) {
    for (let frame = 0; frame < count; frame++) await this.look();
  }

  /**
   * @template T
   * @param {(sight: Sight) => T} find
   * @returns {Promise<NonNullable<T>>}
   */
  async until(find) {
    for (const began = Date.now(); ; ) {
      const sight = await this.look();
      const found = find(sight);
      if (found) return found;
      if (Date.now() - began > PATIENCE) {
        const shown = sight.texts.map((text) => text.words).join(" | ");
        throw new Error(`Gave up waiting for ${find}. The screen says: ${shown}`);
      }
    }
  }

  /**
   * @param {string | RegExp} words The whole of a text, or of a button's tip.
   * @returns {Promise<Part>}
   */
  sees(words) {
    /** @param {Part} part */
    const matches = (part) => (words instanceof RegExp ? words.test(part.words) : words === part.words);
    const find = (/** @type {Sight} */ sight) => [...sight.texts, ...sight.buttons].findLast(matches);
    find.toString = () => String(words);
    return this.until(find);
  }

  /**
   * @param {RegExp} words
   * @param {string} dismissal The button that puts away whatever comes first.
   */
  async seesPast(words, dismissal) {
    for (const either = new RegExp(`${words.source}|^${dismissal}$`); ; ) {
      await this.sees(either);
      if ((await this.look()).texts.some((text) => words.test(text.words))) return;
      await this.press(dismissal);
    }
  }

  /**
   * @param {Point} point
   * @param {"left" | "right"} [button]
   */
  async click([x, y], button) {
    if (this.usesFingers) {
      await this.page.touchscreen.tap(x, y);
    } else {
      await this.page.mouse.move(x, y);
      await this.frames(2);
      await this.page.mouse.click(x, y, { button });
    }
    await this.frames(3);
  }

  /** @param {(string | RegExp)[]} buttons */
  async press(...buttons) {
    for (const words of buttons) await this.click((await this.sees(words)).centre);
  }

  /**
   * @param {Point} tile
   * @param {"left" | "right"} [button]
   */
  async clickTile(tile, button) {
    await this.click(await this.#centreOf(tile), button);
  }

  /** @param {Point} tile The first tap only shows what would happen. */
  async tapTwice(tile) {
    await this.clickTile(tile);
    await this.clickTile(tile);
  }

  /** @param {Point} tile A long press. */
  async holdTile(tile) {
    await this.#touch([[await this.#centreOf(tile)]], 900);
  }

  /**
   * @param {Point} from
   * @param {Point} to By a finger.
   */
  async dragTiles(from, to) {
    const [[x, y], [endX, endY]] = [await this.#centreOf(from), await this.#centreOf(to)];
    const shares = [0, 0.5, 1];
    await this.#touch(shares.map((share) => [[x + (endX - x) * share, y + (endY - y) * share]]), 0);
  }

  /**
   * @param {Point} centre
   * @param {number} from How far each finger is from the centre at first.
   * @param {number} to
   */
  async pinch([x, y], from, to) {
    const reaches = [0, 0.25, 0.5, 0.75, 1].map((share) => from + (to - from) * share);
    await this.#touch(reaches.map((reach) => [[x - reach, y], [x + reach, y]]), 0);
  }

  /**
   * @param {Point[][]} steps Where the fingers are at each.
   * @param {number} linger In milliseconds, before they lift.
   */
  async #touch(steps, linger) {
    const screen = await this.page.context().newCDPSession(this.page);
    for (const [step, fingers] of steps.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await screen.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
      // Slow frames would make a hold of the start of a drag.
      if (step || steps.length === 1) await this.frames(2);
    }
    for (const began = Date.now(); Date.now() - began < linger; ) await this.frames(2);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.frames(3);
  }

  /**
   * @param {Point} tile
   * @returns {Promise<Point>}
   */
  async #centreOf([x, y]) {
    const { firstTile, tileSize } = await this.look();
    return [firstTile[0] + x * tileSize[0], firstTile[1] + y * tileSize[1]];
  }

  /** @param {number} pixels By the wheel, in the middle of the page. */
  async scroll(pixels) {
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    await this.page.mouse.move(width / 2, height / 2);
    await this.frames(2);
    await this.page.mouse.wheel(0, pixels);
    await this.frames(4);
  }

  /** @param {string[]} keys */
  async type(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(3);
    }
  }

  /**
   * @param {string} name
   * @param {string | Buffer} contents
   */
  async drop(name, contents) {
    const bytes = [...Buffer.from(contents)];
    await this.page.evaluate(
      ({ name, bytes }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        const drop = new DragEvent("drop", { dataTransfer, bubbles: true });
        document.getElementById("game")?.dispatchEvent(drop);
      },
      { name, bytes },
    );
    await this.frames(4);
  }

  /** @returns {Promise<string[]>} The commands so far, without their ticks. */
  async lines() {
    return (await this.look()).report.orders.map((line) => line.text.replace(/^at \d+ /, ""));
  }
}
