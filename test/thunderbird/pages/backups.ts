import { createHash } from "node:crypto";
import { sortedJson } from "../../../src/store/backup-file.ts";
import type { Rig } from "../support/rig.ts";
import type { Screen } from "./screen.ts";

/** The present data as a backup file, after `change` has altered its content. */
export async function alteredBackup(rig: Rig, change: (content) => void): Promise<string> {
  const backup = JSON.parse(
    await rig.addon.evaluate(async () =>
      (await messenger.runtime.sendMessage({ type: "exportBackup" })).value.text(),
    ),
  );
  change(backup.content);
  backup.sha256 = createHash("sha256").update(sortedJson(backup.content)).digest("base64");
  return JSON.stringify(backup);
}

/** Hands the settings page a file, as its file picker does, and agrees to import it. */
export async function importFile(screen: Screen, text: string): Promise<string> {
  await screen.page.evaluate((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "chosen.json"));
    const picker = document.querySelector("input[type=file]");
    picker.files = transfer.files;
    picker.dispatchEvent(new Event("change"));
  }, text);
  return screen.answer("Import Backup");
}

/** Stands in for the system's Save dialog, which a headless Thunderbird cannot show. */
export function answerSaveDialogWith(rig: Rig, path: string): Promise<void> {
  return rig.thunderbird.chrome(({ Cc, Ci, ChromeUtils, Services, window }, path) => {
    const file = Cc["@mozilla.org/file/local;1"].createInstance(Ci.nsIFile);
    file.initWithPath(path);
    const picker = {
      QueryInterface: ChromeUtils.generateQI(["nsIFilePicker"]),
      file,
      init() {},
      appendFilter() {},
      appendFilters() {},
      open: (callback) => callback.done(Ci.nsIFilePicker.returnOK),
    };
    window.Components.manager
      .QueryInterface(Ci.nsIComponentRegistrar)
      .registerFactory(Services.uuid.generateUUID(), "", "@mozilla.org/filepicker;1", {
        createInstance: () => picker,
      });
  }, path);
}
