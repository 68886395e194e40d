declare module "webextension-polyfill" {
  const api: typeof messenger;
  export default api;
}
