// Template interpolation. `core/src/messages/mod.rs` documents the syntax, and the build compiles its catalogues.

/** The named values that a message interpolates. */
export type MessageArgs = Readonly<Record<string, string | number | readonly string[]>>;

/** @internal Formats the message for `code` with the templates of `catalogue`. */
export function formatMessage(catalogue: Record<string, string>, code: string, args: MessageArgs): string {
  const listItems = (name: string) => [args[name] ?? []].flat();
  const formatTemplate = (key: string): string =>
    (catalogue[key] ?? key).replace(/\{(\w+)(?::(\w+))?\}/g, (_, name: string, group: string | undefined) =>
      listItems(name)
        .map((item) => (group ? formatTemplate(`${item}.${group}`) : item))
        .join(", "),
    );
  const keys = [[code, ...listItems("variant")].join("."), ...listItems("notes").map((note) => `${note}.note`)];
  return keys.map(formatTemplate).join(" ");
}
