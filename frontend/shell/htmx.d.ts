/** The part of htmx that the site calls. It is loaded as a classic script. */
declare const htmx: {
  ajax(verb: string, path: string, context: object): Promise<void>;
  process(element: Element): void;
  swap(target: Element | string, content: string, spec: object, options?: object): void;
  trigger(element: Element | string, name: string, detail?: object): void;
};
