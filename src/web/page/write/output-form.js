// A part of the page whose form makes an output, and makes it again at every change.

import { Form } from "../common/form.js";
import { Notice } from "../common/notice.js";
import { Task } from "../jobs.js";
import { offerLanguages } from "./languages.js";
import { Preview } from "./preview.js";

export class OutputForm {
  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    this.task = new Task();
    this.form = new Form(section);
    this.notice = new Notice(section);
    this.preview = new Preview(section);
    this.notice.attempt(() => offerLanguages(this.form.control("language")));
  }

  /**
   * Drops whatever was under way, and starts `work`.
   * @param {() => Promise<void> | void} work
   * @param {EventTarget | null} [control] The one whose change called for it.
   */
  async restart(work, control) {
    this.task.cancel();
    this.task = new Task();
    this.preview.markOutdated();
    await this.notice.attempt(work, () => this.showNothing());
    this.form.repeatError(this.notice.element, control);
  }

  /** @param {string} [invitation] */
  showNothing(invitation) {
    this.notice.clear();
    this.preview.hide(invitation);
  }
}
