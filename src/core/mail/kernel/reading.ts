import { Authentication, readAuthentication } from "./authentication";
import { Content } from "./content";
import { HeaderBlock } from "./header-block";
import { MAX_AUTHENTICATION_HEADERS } from "./limits";
import { anchorsInText, Link, readLinks } from "./links";
import { readSender, Sender } from "./sender";
import { Disguises } from "./text/readable";

/** Everything that was found in a message, from which the fields are composed. */
export class Reading {
  readonly disguises: Disguises;
  readonly from: Sender;
  readonly replyTo: Sender;
  /** What the reader can click. */
  readonly links: Link[];
  readonly images: Link[];
  readonly authentication: Authentication[] = [];
  readonly webLinks: Link[] = [];
  readonly linkDomains: Set<string> = new Set<string>();

  constructor(
    readonly headers: HeaderBlock,
    readonly content: Content,
    /** Of the first text part that names one. */
    readonly charset: string,
  ) {
    const disguises = new Disguises();
    this.disguises = disguises;
    this.from = readSender(headers.first("from"), charset, disguises);
    this.replyTo = readSender(headers.first("reply-to"), charset, new Disguises());
    this.links = readLinks(content.anchors.concat(anchorsInText(content.plain.join("\n"))));
    this.images = readLinks(content.images);
    for (let index = 0; index < this.links.length; index++) {
      const link = this.links[index];
      if (link.scheme === "mailto") continue;
      this.webLinks.push(link);
      this.linkDomains.add(link.domain);
    }
    const results = headers.all("authentication-results");
    for (let index = 0; index < min(results.length, MAX_AUTHENTICATION_HEADERS); index++)
      this.authentication.push(readAuthentication(results[index], this.from.domain));
  }
}
