/** Trouble that the person should know of, shown over whatever is on the page until they dismiss it. */
export const notice = $state({ text: '' });

export function notify(trouble: unknown): void {
  notice.text = trouble instanceof Error ? trouble.message : String(trouble);
}
