/** The release manifest that the build injects into the service worker. Paths are relative to the site root. */
declare const RELEASE: {
  readonly id: string;
  /** The hashed files of the app shell. */
  readonly shell: string[];
  /** The hashed dictionaries. */
  readonly data: string[];
  /** Inlined, since a later fetch could return the files of a newer release. */
  readonly entryPoints: Record<string, { type: string; text: string }>;
};
