import fc from "fast-check";
import { expect, test } from "vitest";
import { Filter } from "../../../src/core/filter.ts";
import { Kernel } from "../../../src/core/model/kernel.ts";
import { SnapshotError } from "../../../src/core/model/snapshot.ts";
import { anyExample, anyMail, SEEDED, SHIPPED, WITHOUT_STATIC } from "../support/taught-filter.ts";

const snapshot = Filter.create(SHIPPED).snapshot();

test("a restored filter scores, and goes on learning, as its original does", () => {
  const examples = fc.array(anyExample, { maxLength: 30, size: "max" });
  fc.assert(
    fc.property(examples, examples, anyMail, (before, after, probe) => {
      const original = Filter.create(SHIPPED);
      for (const { mail, lesson } of before) original.learn(mail, lesson);
      const restored = Filter.restore(SHIPPED, original.snapshot());
      for (const { mail, lesson } of after)
        expect(restored.learn(mail, lesson)).toEqual(original.learn(mail, lesson));
      expect(restored.score(probe)).toEqual(original.score(probe));
    }),
    SEEDED,
  );
});

test("a snapshot with a changed byte, or cut short, is refused", () => {
  fc.assert(
    fc.property(fc.nat(snapshot.length - 1), fc.integer({ min: 1, max: 255 }), (at, bits) => {
      const damaged = snapshot.with(at, (snapshot[at] ?? 0) ^ bits);
      expect(() => Filter.restore(SHIPPED, damaged)).toThrow(SnapshotError);
      expect(() => Filter.restore(SHIPPED, snapshot.subarray(0, at))).toThrow(SnapshotError);
    }),
    SEEDED,
  );
});

test("a snapshot of another version, or for another static model, is refused with the cause", () => {
  const older = snapshot.with(4, 0);
  new DataView(older.buffer).setUint32(0, new Kernel(SHIPPED.kernel).checksum(older.subarray(4)), true);
  expect(() => Filter.restore(SHIPPED, older)).toThrow(/model version 0/);
  expect(() => Filter.restore(WITHOUT_STATIC, snapshot)).toThrow(/another static model/);
});

test("an unlearned message leaves no text in the snapshot", () => {
  const filter = Filter.create(SHIPPED);
  const [{ mail }] = fc.sample(anyExample, SEEDED);
  const secret = { ...mail, fields: { ...mail.fields, body: "the safe's number" } };
  const holdsText = () => Buffer.from(filter.snapshot()).includes(secret.fields.body);
  filter.learn(secret, { label: "good", evidence: "kept" });
  expect(holdsText()).toBe(true);
  filter.unlearn(secret, { label: "good", evidence: "kept" });
  expect(holdsText()).toBe(false);
});
