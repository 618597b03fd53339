<!-- @component The player's name, saved on Enter or on leaving the field. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import type { ApiError } from "../../api/http";
  import { me } from "../../player/guest.svelte";
  import { notices } from "../../player/notices.svelte";
  import Button from "../../ui/controls/Button.svelte";

  const id = $props.id();
  let typed = $state(me.guest?.named ? me.guest.name : "");
  let tried = me.guest?.named ? me.guest.name : "";
  let outcome = $state({ text: "", failed: false });
  let closed = false;
  const about = $derived(
    me.guest?.named
      ? "Up to 20 letters. Others see it online."
      : `Until you choose one, others online see you as ${me.guest?.name.replace("-", "-\u2060")}.`,
  );

  async function save(): Promise<void> {
    const name = (tried = typed);
    // What is said under the field is about the name that is in it.
    const tell = (text: string, failed = false) => typed === name && (outcome = { text, failed });
    tell("Saving…");
    try {
      await me.rename(name);
      tell("Saved.");
    } catch (error) {
      const { message, temporary } = error as ApiError;
      // Leaving the field then tries again.
      if (temporary) tried = "";
      tell(message, true);
      if (closed) notices.warn(`Your name was not changed. ${message}`);
    }
  }

  function saveIfChanged(): void {
    if (typed.trim() && typed !== tried) void save();
  }

  onDestroy(() => {
    closed = true;
    saveIfChanged();
  });
</script>

<form onsubmit={(event) => (event.preventDefault(), save())}>
  <label for={id}>Your name</label>
  <input
    {id}
    class="field"
    autocomplete="nickname"
    placeholder="Type your name"
    spellcheck="false"
    aria-invalid={outcome.failed}
    aria-describedby="{id}-outcome"
    bind:value={typed}
    oninput={() => (outcome = { text: "", failed: false })}
    onblur={saveIfChanged}
  />
  <Button type="submit">Save</Button>
  <p id="{id}-outcome" class={{ failed: outcome.failed }} aria-live="polite">
    {outcome.text || about}
  </p>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.3rem 0.5rem;
  }
  label,
  p {
    grid-column: 1 / -1;
  }
  label {
    font-size: 1.1rem;
    font-weight: 800;
  }
  p {
    color: var(--ink-soft);
    font-size: 0.95rem;
  }
  .failed {
    color: #8f2416;
    font-weight: 700;
  }
</style>
