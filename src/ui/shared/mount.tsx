import { type ComponentChild, render } from "preact";
import { userLocale } from "../../thunderbird/i18n.ts";
import "./theme.css";
import "./controls.css";

export function mount(page: ComponentChild): void {
  document.documentElement.lang = userLocale();
  render(page, document.body);
}
