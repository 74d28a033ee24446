/** The built contents of src/browser. */
export declare const files: Record<'page' | 'icon' | 'style' | 'script', string>;
