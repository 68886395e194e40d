export { default as api } from "webextension-polyfill";
