// The demo's second account. Its people and firms are made up, and all its domains are reserved for examples.

import { randomUUID } from "node:crypto";
import type { FolderRef } from "../driver/gecko.ts";
import { LOCAL_ACCOUNT, type Prefs } from "../driver/profile.ts";

const ACCOUNT = "account2";
const ADDRESS = "sam@studio.example";
const DAY_MS = 86_400_000;

export const HOUSEHOLD_INBOX: FolderRef = { account: ACCOUNT, path: "Inbox" };
export const HOUSEHOLD_JUNK: FolderRef = { account: ACCOUNT, path: "Junk" };
export const CLIENT = { name: "Maya Lindqvist", address: "maya@lindqvist-books.example" };

/** Kept in local folders, so that the demo needs no server. */
export const HOUSEHOLD_PREFS: Prefs = {
  "mail.accountmanager.accounts": `${ACCOUNT},${LOCAL_ACCOUNT}`,
  "mail.account.lastKey": 2,
  "mail.account.account2.server": "server2",
  "mail.account.account2.identities": "id2",
  "mail.identity.id2.useremail": ADDRESS,
  "mail.identity.id2.valid": true,
  "mail.server.server2.type": "none",
  "mail.server.server2.hostname": "studio.example",
  "mail.server.server2.name": ADDRESS,
  "mail.server.server2.userName": "sam",
};

export interface Draft {
  from: string;
  subject: string;
  text: string;
  isMailing?: boolean;
  daysAgo?: number;
}

/** As the account's server would deliver it, having checked the sender's domain. */
export function delivered({ from, subject, text, isMailing, daysAgo = 0 }: Draft): Buffer {
  const domain = from.slice(from.indexOf("@") + 1, -1);
  const date = new Date(Date.now() - daysAgo * DAY_MS).toUTCString();
  const lines = [
    `Authentication-Results: mx.studio.example; dkim=pass header.d=${domain}; dmarc=pass header.from=${domain}`,
    `Received: from mail.${domain} by mx.studio.example; ${date}`,
    `Message-ID: <${randomUUID()}@${domain}>`,
    `Date: ${date}`,
    `From: ${from}`,
    `To: Sam Okafor <${ADDRESS}>`,
    `Subject: ${subject}`,
    ...(isMailing ? [`List-Unsubscribe: <https://${domain}/unsubscribe>`] : []),
    "",
    ...text.split("\n"),
    "",
  ];
  return Buffer.from(lines.join("\r\n"));
}

const FROM_CLIENT = `${CLIENT.name} <${CLIENT.address}>`;

function gardenNews(topic: string, daysAgo: number): Draft {
  return {
    from: "Fernhill Garden Centre <news@fernhill-garden.example>",
    subject: `This month at Fernhill: ${topic}`,
    text: `Hello Sam,\n\nOur Saturday workshop this month is on ${topic}. It starts at ten in the glasshouse.\n\nhttps://fernhill-garden.example/workshops`,
    isMailing: true,
    daysAgo,
  };
}

export const READ_MAIL: Draft[] = [
  ...["sowing early", "roses", "herbs in pots", "autumn bulbs"].map((topic, index) =>
    gardenNews(topic, 120 - 30 * index),
  ),
  ...["the shop sign", "the bookmarks", "the spring catalogue"].map((job, index) => ({
    from: FROM_CLIENT,
    subject: `Sketches for ${job}`,
    text: `Hi Sam,\n\nThanks for the sketches for ${job}. I like the second one. Shall we talk on Tuesday?\n\nMaya`,
    daysAgo: 40 - 12 * index,
  })),
];

export const UNOPENED_MAIL: Draft[] = [60, 45, 30, 15].map((daysAgo, index) => ({
  from: "Harbour Cinema <programme@harbour-cinema.example>",
  subject: `Programme ${index + 1}: what is on`,
  text: "Hello Sam,\n\nThe programme for the next two weeks is out.\n\nhttps://harbour-cinema.example/programme",
  isMailing: true,
  daysAgo,
}));

export const IMPOSTOR: Draft = {
  from: `${CLIENT.name} <maya.lindqvist@quickpost.example>`,
  subject: "A favour before Tuesday",
  text: "Hi Sam,\n\nI am away from my desk and the printer wants paying today. Could you cover it? I will send you\nthe account number, and add it to what I owe you.\n\nMaya",
};

export const NEWSLETTER = gardenNews("winter pruning", 0);

export const PHISHING: Draft = {
  from: "PayPal Support <notice@pay-help.example>",
  subject: "Your account has been suspended",
  text: "Dear customer,\n\nWe detected unusual activity and your account has been suspended. Verify your identity within\n24 hours or it will be closed permanently. Click here to restore access:\n\nhttps://restore-access.example/login",
};

/** The server puts these two in Junk. */
export const RESCUED: Draft = {
  from: FROM_CLIENT,
  subject: "Proofs approved",
  text: "Hi Sam,\n\nThe proofs look lovely. Go ahead with the print run, and send me your invoice.\n\nMaya",
};

export const ENQUIRY: Draft = {
  from: "Tomas Reyes <tomas@reyes-bakery.example>",
  subject: "A logo for our bakery",
  text: "Hello Sam,\n\nMaya at the bookshop gave me your address. We open in May and still have no logo. Would you have\ntime to meet next week?\n\nTomas",
};
