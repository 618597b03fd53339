<!-- @component One choice from a list too long for a row of tabs. Its label is for screen readers. -->
<script lang="ts">
  interface Props {
    label: string;
    /** Each value, and the words for it. */
    options: [string, string][];
    value: string;
    onchange: (value: string) => void;
  }
  const { label, options, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<label class="unseen" for={id}>{label}</label>
<select {id} class="field" {value} onchange={({ currentTarget }) => onchange(currentTarget.value)}>
  {#each options as [option, words] (option)}
    <option value={option}>{words}</option>
  {/each}
</select>

<style>
  select {
    width: 100%;
    padding-right: 2.2rem;
    background: var(--card) conic-gradient(from -40deg at 50% 100%, var(--red) 80deg, transparent 0)
      right 0.8rem center / 1rem 0.55rem no-repeat;
    appearance: none;
    font: 700 max(16px, 1rem) var(--font-text);
    text-overflow: ellipsis;
  }
</style>
