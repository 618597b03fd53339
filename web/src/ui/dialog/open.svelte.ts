/** Which of the dialogs in app/Dialogs.svelte is open. One takes the place of another. */

export type DialogName =
  "menu" | "learn" | "more" | "restart" | "settings" | "statistics" | "rules" | "help";

class Dialogs {
  current = $state<DialogName | null>(null);

  open(name: DialogName): void {
    this.current = name;
  }

  close(): void {
    this.current = null;
  }
}

export const dialogs = new Dialogs();
