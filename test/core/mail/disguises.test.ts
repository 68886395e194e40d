import { describe, expect, test } from "vitest";
import { bodyOf, fieldsOf, html, plain, tagsOf } from "./messages.ts";

describe("HTML", () => {
  test.each([
    '<div style="DISPLAY : none">secret</div>',
    '<div style="display:none"><p style="display:block">secret</p></div>',
    '<span style="font-size:0px">secret</span>',
    '<div style="font-size:0"><b style="font-size:2em">secret</b></div>',
    '<span style="visibility:hidden">secret</span>',
    '<span style="opacity:0">secret</span>',
    '<div style="max-height:0;overflow:hidden">secret</div>',
    '<div style="position:absolute;left:-9999px">secret</div>',
    "<div hidden>secret</div>",
    "<font color=white>secret</font>",
    '<table><td bgcolor="#112233"><i style="color:rgb(17, 34, 51)">secret</i></table>',
    '<style>p{margin:0} .a, .b{display:none}</style><p class="x b">secret</p>',
    '<p style="display:none">secret<p>',
  ])("hides: %s", (markup) => {
    expect(fieldsOf(html(`${markup}shown`))).toMatchObject({ body: "shown", hidden: "secret" });
  });

  test.each([
    '<table><td style="font-size:0"><div style="font-size:14px">shown</div></td>',
    '<div style="visibility:hidden"><b style="visibility:visible">shown</b></div>',
    '<table><td style="background:#000"><b style="color:#fff">shown</b></td>',
    '<table><td background="sky.jpg"><b style="color:#fff">shown</b></td>',
    '<style>.hero{background:navy}</style><p class="hero" style="color:white">shown</p>',
    '<body bgcolor="black" text="white">shown',
    '<style>@media (max-width:600px){.wide{display:none}}</style><p class="wide">shown</p>',
    "<!--[if mso]><table><tr><td>Outlook<![endif]--><!--[if !mso]><!-->shown<!--<![endif]-->",
    '<p aria-hidden="true" style="overflow: hidden ;font-size:.9em" title="a > b">shown',
    "<title>Title</title><script>if (a<b) c()</script>shown",
    "shown<!-- never closed",
  ])("shows: %s", (markup) => {
    expect(fieldsOf(html(markup))).toMatchObject({ body: "shown", hidden: "" });
  });

  test("inline tags, comments and hidden letters do not split a word, and blocks do", () => {
    const markup =
      '<p>V<b>ia</b><!-- x -->g<zz>r<span style="display:none">q</span>&#97;</p><p>1 < 2&nbsp;&amp; so<br>on';
    expect(bodyOf(html(markup))).toBe("Viagra 1 < 2 & so on");
  });

  test("structure is tags with their attribute names, without values", () => {
    const tags = tagsOf(html('<TABLE Width="600"><a href="x" target=_blank><img src="cid:1">'), "html");
    expect(tags).toEqual(
      expect.arrayContaining(["table_width", "a_href_target", "img_src", "images_1", "remote_images_0"]),
    );
  });
});

describe("invisible characters", () => {
  test("are stripped and counted", () => {
    const fields = fieldsOf(plain("pass\u2062word ex\u2068pi\u200bres to\u200dday"));
    expect(fields.body).toBe("password expires today");
    expect(fields.shape).toContain("invisible_4");
  });

  test.each([
    ["Persian", "می\u200cخواهم", "می\u200cخواهم"],
    ["emoji", "👩\u200d💻 ❤\ufe0f", "👩\u200d💻 ❤\ufe0f"],
    ["soft hyphens", "Donau\u00addampfer", "Donaudampfer"],
    ["a preview's filler", `Sale${" \u200c\u034f".repeat(9000)} today`, "Sale today"],
  ])("are not counted in %s", (_, text, body) => {
    const fields = fieldsOf(plain(text));
    expect(fields.body).toBe(body);
    expect(fields.shape).not.toContain("invisible");
  });
});

describe("look-alikes", () => {
  test.each([
    ["P\u0430yP\u0430l", "PayPal"],
    ["ꜰʀᴇᴇ", "free"],
    ["Micr\u03bfsoft", "Microsoft"],
    ["cкидкa", "скидка"],
  ])("%s is read as %s, and the disguise is kept apart", (disguised, word) => {
    const fields = fieldsOf(plain(disguised));
    expect(fields).toMatchObject({ body: word, hidden: disguised });
    expect(fields.shape).toContain("lookalike_1");
  });

  test.each(["Příliš žluťoučký kůň", "Tiếng Việt", "Новый iPhone и сахар", "5 μm"])(
    "%s is left alone",
    (text) => {
      const fields = fieldsOf(plain(text));
      expect(fields.body).toBe(text);
      expect(fields.shape).not.toContain("lookalike");
    },
  );
});
