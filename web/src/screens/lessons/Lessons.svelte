<!-- @component /learn lists the courses, and /learn/ID gives a lesson. -->
<script lang="ts">
  import type { Lesson } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Pending from "../../ui/page/Pending.svelte";
  import { router } from "../../ui/router.svelte";
  import Courses from "./Courses.svelte";
  import LessonTable from "./LessonTable.svelte";

  const id = $derived(/^\/learn\/(\w+)/.exec(router.path)?.[1]);
  const query = new Query<Lesson>(() => (id ? `/lessons/${id}` : null));
</script>

{#if !id}
  <Courses />
{:else if query.value}
  {#key id}<LessonTable lesson={query.value} />{/key}
{:else}
  <Page title="Lessons" back="/learn" width={30}>
    <Pending {query} words="Quincy is setting out the cards…" />
  </Page>
{/if}
