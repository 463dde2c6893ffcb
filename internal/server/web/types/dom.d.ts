/** What an element can be given to hold. Lists are flattened, and false, null, undefined and "" are left out. */
export type Content = Node | string | number | false | null | undefined | Content[];

/** A function listens for the event that its key names, as in `onclick`. False, null and undefined leave an attribute out. */
export type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => void)>;
