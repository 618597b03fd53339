<!-- @component A form in a dialog, which closes once it has been carried out. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Attempt } from "../../../api/attempt.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import Failure from "../../../ui/page/Failure.svelte";
  import Form from "./Form.svelte";

  interface Props {
    title: string;
    /** The words on its button. */
    action: string;
    tone?: "gold" | "red";
    attempt: Attempt;
    /** True if it was carried out. */
    onsubmit: () => Promise<boolean> | boolean;
    onclose: () => void;
    children: Snippet;
  }
  const { title, action, tone = "gold", attempt, onsubmit, onclose, children }: Props = $props();
  const id = $props.id();

  function close(): void {
    attempt.failure = null;
    onclose();
  }
</script>

<Dialog {title} width={28} onclose={close}>
  <Form {id} busy={attempt.busy} onsubmit={async () => (await onsubmit()) && close()}>
    {@render children()}
    <Failure {attempt} />
  </Form>
  {#snippet actions()}
    {#if tone === "red"}<Button tone="gold" data-first onclick={close}>Cancel</Button>{/if}
    <Button {tone} type="submit" form={id} busy={attempt.busy}>{action}</Button>
  {/snippet}
</Dialog>
