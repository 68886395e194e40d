import type { Organisation } from "./sources.ts";

const FAME = 10;

/** Names, then the domains that they send from. */
const BRANDS: [names: string, domains: string][] = [
  [
    "Microsoft, OneDrive, SharePoint, Outlook, Office 365",
    "microsoft.com microsoftonline.com sharepointonline.com office.com",
  ],
  ["Apple, Apple ID, iCloud, iTunes", "apple.com itunes.com"],
  ["Google, Gmail", "google.com"],
  ["Facebook, Meta, Instagram", "facebookmail.com facebook.com meta.com instagram.com"],
  ["DocuSign", "docusign.com docusign.net"],
  ["American Express, Amex", "americanexpress.com aexp.com"],
  ["PayPal", "paypal.com"],
  ["Netflix", "netflix.com"],
  ["WeTransfer", "wetransfer.com"],
  ["Dropbox", "dropbox.com dropboxmail.com"],
  ["McAfee", "mcafee.com"],
  ["Coinbase", "coinbase.com"],
  ["MetaMask", "metamask.io"],
  ["Amazon, Amazon Prime", "amazon.com"],
  ["LinkedIn", "linkedin.com"],
  ["Adobe, Adobe Acrobat, Adobe Sign", "adobe.com adobesign.com echosign.com"],
  ["Alibaba, AliExpress", "alibaba.com aliexpress.com"],
  ["DHL, DHL Express", "dhl.com dhl.de"],
  ["Norton Antivirus, LifeLock", "norton.com lifelock.com"],
  ["PNC, PNC Bank", "pnc.com"],
  ["Navy Federal", "navyfederal.org"],
  ["Discover, Discover Card", "discover.com"],
  ["E*TRADE", "etrade.com"],
  ["Binance", "binance.com"],
  ["Zelle", "zellepay.com zelle.com"],
  ["Experian", "experian.com"],
  ["HMRC", "hmrc.gov.uk"],
  ["IRS, Internal Revenue Service", "irs.gov"],
];

/** Online services that phishing often poses as, whose names or mail domains the packages lack or rank low. */
export const MUCH_IMITATED: Organisation[] = BRANDS.map(([names, domains]) => ({
  names: names.split(", "),
  domains: domains.split(" "),
  fame: FAME,
}));
