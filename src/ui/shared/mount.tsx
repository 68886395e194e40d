import { type ComponentChild, render } from "preact";
import { textLanguage } from "../../thunderbird/i18n.ts";
import "./theme.css";
import "./controls.css";

export function mount(page: ComponentChild): void {
  document.documentElement.lang = textLanguage();
  render(page, document.body);
}
