<!-- @component The courses and their lessons. Any can be taken, in any order, and again. -->
<script lang="ts">
  import type { Course, Courses } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Columns from "../../ui/page/Columns.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Pending from "../../ui/page/Pending.svelte";
  import Rows from "../../ui/page/Rows.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { router } from "../../ui/router.svelte";
  import { isDone } from "./progress";

  const query = new Query<Courses>(() => "/lessons");
</script>

{#snippet listed({ title, about, lessons }: Course)}
  {const next = $derived(lessons.find(({ id }) => !isDone(id)))}
  <Sheet {title}>
    <p>{about}</p>
    <Rows label={title}>
      {#each lessons as { id, title }, place (id)}
        {const action = $derived(isDone(id) ? "Again" : "Start")}
        <li>
          <p>
            <b>{place + 1}. {title}</b>
            {#if isDone(id)}<small>✓ Done</small>{/if}
          </p>
          <Button
            tone={id === next?.id ? "gold" : "cream"}
            aria-label="{action}: {title}"
            onclick={() => router.go(`/learn/${id}`)}
          >
            {action}
          </Button>
        </li>
      {/each}
    </Rows>
  </Sheet>
{/snippet}

<Page title="Lessons">
  {#if query.value}
    {const [first, ...later] = $derived(query.value.courses)}
    <Columns>
      {#snippet left()}{@render listed(first)}{/snippet}
      {#snippet right()}
        {#each later as course (course.id)}{@render listed(course)}{/each}
      {/snippet}
    </Columns>
  {:else}
    <Pending {query} words="Fetching the lessons…" />
  {/if}
</Page>
