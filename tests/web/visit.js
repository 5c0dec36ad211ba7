// What a person does on the page, by the labels that they see.

import { readFileSync } from "node:fs";

export class Visit {
  mishaps = [];

  constructor(page) {
    this.page = page;
    this.section = page.locator("section:not([hidden])");
  }

  async load(url, fragment = "") {
    this.url = url;
    await this.page.goto(url + fragment);
  }

  async newTab() {
    const other = new Visit(await this.page.context().newPage());
    await other.load(this.url);
    return other;
  }

  /** Runs `use` in the page, on what spy.js keeps there. */
  async spy(use) {
    return (await this.page.evaluateHandle("spy")).evaluate(use);
  }

  /** Runs a job of the library's without the interface. `input` is a text or a message. */
  async run(job, settings, input) {
    const { status, base64 } = await this.page.evaluate(
      async ([name, how, given]) => {
        const bytes = Uint8Array.from(atob(given), (c) => c.charCodeAt(0));
        const outcome = await window.spy.ask(name, how, name === "encode" ? bytes : [{ bytes }]);
        const characters = Array.from(outcome.files[0], (byte) => String.fromCharCode(byte));
        return { status: outcome.status, base64: btoa(characters.join("")) };
      },
      [job, settings, Buffer.from(input).toString("base64")],
    );
    return { status, bytes: Buffer.from(base64, "base64") };
  }

  async settle() {
    await this.page
      .locator("body:not(:has(dialog[open])) .busy")
      .first()
      .waitFor({ state: "detached" });
  }

  async go(tab) {
    const part = this.page.getByRole("region", { name: tab, exact: true });
    if (await part.isVisible()) return;
    await this.page.getByRole("navigation").getByText(tab).click();
    await part.waitFor();
  }

  button(name) {
    return this.section.getByRole("button", { name, exact: true });
  }

  async press(name) {
    await this.button(name).click();
    await this.settle();
  }

  /** Presses a button of the question that the page asks. */
  async answer(name) {
    await this.page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
    await this.settle();
  }

  async choose(name) {
    await this.section.getByRole("radio", { name, exact: true }).locator("..").click();
    await this.settle();
  }

  field(label) {
    return this.section.getByLabel(new RegExp(`^\\s*${label}`)).and(this.page.locator(CONTROLS));
  }

  async openOptions() {
    const folded = this.section.locator(".options:not([open]) summary");
    if (await folded.isVisible()) await folded.click();
  }

  /** Sets fields by how their labels begin, opening "More options" if one is in there. */
  async set(values) {
    for (const [label, value] of Object.entries(values)) {
      const field = this.field(label);
      if (!(await field.isVisible())) await this.openOptions();
      if (typeof value === "boolean") await field.setChecked(value);
      else if (typeof value === "object") await field.selectOption(value);
      else await field.fill(String(value));
      await this.settle();
    }
  }

  /** Takes up a secret key as one's own, if given, and adds friends as {name: public key}. */
  async befriend(secretKey, friends) {
    await this.go("Friends");
    if (secretKey) {
      await this.pick("Open a backup or key file", { key: secretKey });
      await this.answer("It is my own");
    }
    for (const [name, publicKey] of Object.entries(friends)) {
      await this.set({ Name: name, "Public key": publicKey });
      await this.press("Add the friend");
    }
  }

  /** `key` is {passphrase}, or one's own {secretKey} with the reader's {publicKey}. */
  async write(message, options = {}, key) {
    if (key?.publicKey) await this.befriend(key.secretKey, { friend: key.publicKey });
    await this.go("Write");
    await this.set({ "Your message": message });
    if (key) {
      await this.choose(key.publicKey ? "A friend" : "Passphrase");
      await this.set(key.publicKey ? { For: { label: "friend" } } : { Passphrase: key.passphrase });
    }
    await this.set(options);
    if (key) await this.press("Seal the note");
  }

  /** `input` is text, or files as {name: bytes}. `key` is as for `write`. */
  async read(input, key, options = {}) {
    if (key?.publicKey) await this.befriend(key.secretKey, { friend: key.publicKey });
    await this.go("Read");
    await this.press("Clear");
    await this.set(options);
    if (typeof input === "string") await this.deliver("paste", {}, { text: input });
    else await this.pick("Open", input);
    if (key?.passphrase !== undefined) await this.unlock(key);
  }

  async unlock({ passphrase }) {
    await this.set({ Passphrase: passphrase });
    await this.press("Open the note");
  }

  async pick(button, files) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    const payloads = Object.entries(files).map(([name, bytes]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(bytes),
    }));
    await (await chooser).setFiles(payloads);
    await this.settle();
  }

  /** Drops or pastes files and text on the page, or on `target`. */
  async deliver(
    how,
    files,
    { text = "", target = this.page.locator("body"), settles = true } = {},
  ) {
    const listed = Object.entries(files).map(([name, bytes]) => [
      name,
      Buffer.from(bytes).toString("base64"),
    ]);
    await target.evaluate(
      (element, [type, contents, words]) => {
        const data = new DataTransfer();
        const carried = {
          bubbles: true,
          cancelable: true,
          dataTransfer: data,
          clipboardData: data,
        };
        for (const [name, base64] of contents)
          data.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
        if (words !== "") data.setData("text/plain", words);
        element.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, carried));
      },
      [how, listed, text],
    );
    if (settles) await this.settle();
  }

  /** Presses the button, and returns what it saved as {name: bytes}. */
  async download(button, count = 1) {
    const downloads = [];
    const all = this.page.waitForEvent("download", (one) => downloads.push(one) === count);
    await this.press(button);
    await all;
    const files = {};
    for (const one of downloads) files[one.suggestedFilename()] = readFileSync(await one.path());
    return files;
  }

  /** The text of what matches, or undefined if it is not on the screen. */
  async shown(selector) {
    const element = this.section.locator(selector).filter({ visible: true });
    return (await element.isVisible()) ? element.textContent() : undefined;
  }

  message() {
    return this.shown(".opened .message");
  }

  messages() {
    return this.section.locator(".opened .message:visible").allTextContents();
  }

  async messageBytes() {
    return Object.values(await this.download("Save"))[0];
  }

  async notice() {
    return (await this.section.locator(".notice p").allTextContents()).join("\n");
  }

  async towersAsText() {
    await this.choose("Text");
    return this.shown(".preview pre");
  }
}

const CONTROLS = "input:not([type=radio]), select, textarea";
