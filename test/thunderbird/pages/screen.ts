import { expect } from "vitest";
import type { Place } from "../../../src/thunderbird/pages.ts";
import { press } from "../../../src/tools/driver/mail-window.ts";
import type { Page } from "../../../src/tools/driver/page.ts";
import { waitFor } from "../../../src/tools/driver/wait-for.ts";
import type { Rig } from "../support/rig.ts";

/** Newer Thunderbirds say Spam, and so do our texts there. The tests are written with Junk. */
export const withJunk = (text: string) => text.replace(/Spam/g, "Junk").replace(/spam/g, "junk");

/** The same words as either version has them. */
export const spellings = (text: string) => [
  text,
  text.replace(/\bJunk\b/g, "Spam").replace(/\bjunk\b/g, "spam"),
];

/** A page as its user has it: by what it says, waiting for each thing to appear. */
export class Screen {
  constructor(
    private readonly rig: Rig,
    readonly page: Page,
  ) {}

  static async dashboard(rig: Rig, place?: Place): Promise<Screen> {
    const page = await rig.addon.openPage(place ? `options.html#${place}` : "options.html");
    return new Screen(rig, page).ready();
  }

  static async popup(rig: Rig, button: "toolbar" | "message"): Promise<Screen> {
    return new Screen(rig, await rig.addon.openPopup(button)).ready();
  }

  /** A page that the add-on opens by itself. */
  static async opened(rig: Rig, path = "options.html"): Promise<Screen> {
    return new Screen(rig, await rig.addon.findPage(path)).ready();
  }

  async ready(): Promise<this> {
    await waitFor("the page to fill", () =>
      this.page.evaluate(() => !!document.querySelector("main") && !document.querySelector("[aria-busy]")),
    );
    return this;
  }

  /** The text of each match, without the marks that isolate mail text. */
  async texts(selector: string): Promise<string[]> {
    const texts = await this.page.evaluate(
      (selector) =>
        [...document.querySelectorAll(selector)].map(({ textContent }) =>
          textContent.replace(/[\u2068\u2069]/g, "").trim(),
        ),
      selector,
    );
    return texts.map(withJunk);
  }

  async shows(text: string, within = "main"): Promise<void> {
    await expect.poll(async () => (await this.texts(within)).join("\n")).toContain(text);
  }

  /** Clicks the first visible control that says this. */
  async click(text: string, within = "body"): Promise<void> {
    await waitFor(`"${text}" in ${within}`, () =>
      this.page.evaluate(
        (texts, within) => {
          const control = [
            ...document.querySelectorAll(`${within} :is(button:enabled, a, label, summary)`),
          ].find((element) => element.checkVisibility() && texts.includes(element.textContent.trim()));
          // Later, since the click may close the page under this script.
          if (control) setTimeout(() => control.click());
          return !!control;
        },
        spellings(text),
        within,
      ),
    );
  }

  /** Clicks a button that asks first, and gives the warning that it showed. */
  async confirm(text: string, within: string, answer = text): Promise<string> {
    await this.click(`${text}…`, within);
    return this.answer(answer);
  }

  async answer(text: string): Promise<string> {
    const warning = await waitFor(
      "a question",
      async () => (await this.texts("dialog[open] [id$=warning]"))[0],
    );
    await this.click(text, "dialog");
    await expect.poll(() => this.texts("dialog")).toEqual([]);
    return warning;
  }

  /** Types into a field, or picks the option of a list that says this. */
  async enter(selector: string, text: string): Promise<void> {
    await waitFor(`"${text}" in ${selector}`, () =>
      this.page.evaluate(
        (selector, texts) => {
          const field = document.querySelector(selector);
          const value = field?.options
            ? [...field.options].find((option) => texts.includes(option.text))?.value
            : texts[0];
          if (!field || value === undefined) return false;
          field.value = value;
          for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
          return true;
        },
        selector,
        spellings(text),
      ),
    );
  }

  /** Clicks a row of a list, with keys held such as `{ shiftKey: true }`. */
  async clickRow(subject: string, keys: MouseEventInit = {}): Promise<void> {
    await waitFor(`the row "${subject}"`, () =>
      this.page.evaluate(
        (subject, keys) =>
          [...document.querySelectorAll(".subject")]
            .find(({ textContent }) => textContent === subject)
            ?.dispatchEvent(new MouseEvent("click", { bubbles: true, ...keys })),
        subject,
        keys,
      ),
    );
  }

  /** Presses real keys, in an element. */
  async press(chord: string, selector: string): Promise<void> {
    await this.page.focus();
    await this.page.evaluate((selector) => document.querySelector(selector).focus(), selector);
    await press(this.rig.thunderbird, chord);
  }

  close(): Promise<void> {
    return this.page.close();
  }
}
