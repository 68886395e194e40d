export interface MailRow {
  subject: string;
  author: string;
  at?: number;
}

/** The rows whose subject or sender holds every word of the query. */
export function search<Row extends MailRow>(rows: Row[], query: string): Row[] {
  const words = query.toLowerCase().match(/\S+/g);
  if (!words) return rows;
  return rows.filter(({ subject, author }) => {
    const text = `${subject} ${author}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
