/** The built contents of src/browser. scripts/embed-page.mjs writes this module. */
export declare const files: Record<'page' | 'icon' | 'style' | 'script', string>;
