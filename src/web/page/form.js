// A form's controls, by name. A disabled control counts as left alone.

import { find, findAll } from "./dom.js";

export class Form {
  /** @param {HTMLElement} section */
  constructor(section) {
    this.element = find(section, "form", HTMLFormElement);
    this.element.addEventListener("submit", (event) => event.preventDefault());
    // Otherwise browsers keep what was typed, change it, or send it to a spelling service.
    for (const field of findAll(section, "form, input, textarea, select")) {
      field.setAttribute("autocomplete", "off");
      field.setAttribute("autocorrect", "off");
      field.setAttribute("spellcheck", "false");
      if (field.id !== "message") field.setAttribute("autocapitalize", "none");
    }
  }

  /**
   * Selects, text areas and groups of radio buttons pass for inputs here.
   * @param {string} name
   */
  control(name) {
    return /** @type {HTMLInputElement} */ (this.element.elements.namedItem(name));
  }

  /** @param {string} name */
  text(name) {
    return this.control(name).disabled ? "" : this.control(name).value;
  }

  /** @param {string} name */
  isOn(name) {
    return this.control(name).checked && !this.control(name).disabled;
  }

  /**
   * Undefined if empty. Throws if it is out of range.
   * @param {string} name
   */
  number(name) {
    const control = this.control(name);
    if (control.checkValidity()) return this.text(name) === "" ? undefined : Number(control.value);
    const label = control.labels?.[0].textContent?.trim();
    const most = Number(control.max).toLocaleString("en");
    throw new Error(`“${label}” takes a whole number from ${control.min} to ${most}`);
  }

  /**
   * @param {string} name
   * @param {string | boolean} value
   */
  set(name, value) {
    if (typeof value === "boolean") this.control(name).checked = value;
    else this.control(name).value = value;
  }

  /**
   * A checkbox that has no say is hidden, since neither of its looks would be true.
   * @param {Record<string, boolean>} controls
   */
  enable(controls) {
    for (const [name, on] of Object.entries(controls)) {
      this.control(name).disabled = !on;
      this.control(name).closest(".check")?.toggleAttribute("hidden", !on);
    }
  }

  /** Options act while they are folded away, so their heading says how many are set. */
  countOptions() {
    const options = find(this.element, ".options");
    const { length } = findAll(options, ":is(input, select):enabled").filter((control) =>
      control instanceof HTMLSelectElement
        ? control.selectedIndex > 0
        : control.matches(":checked, [placeholder]:not(:placeholder-shown)"),
    );
    find(options, ".badge").textContent = length > 0 ? `${length} set` : "";
  }
}
