import { QueryCache, QueryClient, useInfiniteQuery, useQuery } from "@tanstack/vue-query";
import { computed, type MaybeRefOrGetter, reactive, toValue, watch } from "vue";
import { body } from "./client";
import { isRefusal } from "./refusal";
import { retrying } from "./retry";
import { session } from "./session";

/** Begins the key of a read that says whether the user may see a page. It is read again when any other is forbidden. */
export const ACCESS = "access";

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError(error, { queryKey }) {
      if (isRefusal(error, "FORBIDDEN") && queryKey[0] !== ACCESS)
        void queryClient.invalidateQueries({ queryKey: [ACCESS] });
    },
  }),
  defaultOptions: {
    // "always" lets a request fail while the browser is offline, so that the page can say so.
    queries: { ...retrying({ times: 2, repeatable: true }), networkMode: "always", staleTime: 1000 },
    mutations: { networkMode: "always" },
  },
});

// Nothing that one user loaded is shown to the next.
watch(
  () => session.value?.user.id,
  () => void queryClient.resetQueries(),
  { flush: "post" },
);

type Key = MaybeRefOrGetter<unknown[]>;

interface Options<T> {
  enabled?: MaybeRefOrGetter<boolean>;
  /** It is not read again at all. */
  once?: boolean;
  /** Milliseconds until it is read again, while the page is in view. */
  every?: number | ((data: T | undefined) => number | false);
}

export interface Read<T> {
  readonly data: T | undefined;
  readonly error: Error | null;
  readonly refetch: () => Promise<unknown>;
}

export interface List<T> extends Read<T[]> {
  readonly hasMore: boolean;
  readonly loadMore: () => Promise<unknown>;
}

interface Page<T> {
  items: T[];
  next?: string | null;
}

/** What was loaded stays in view through an outage, but not once the right to see it has gone. */
function ifAllowed<T>(data: T, error: Error | null) {
  return isRefusal(error, "FORBIDDEN") ? undefined : data;
}

/** Loads something, and again whenever its key changes or the user has changed anything. */
export function useRead<T>(
  key: Key,
  load: () => Promise<T>,
  { enabled = true, once, every }: Options<T> = {},
): Read<T> {
  const { data, error, refetch } = useQuery<T>({
    queryKey: computed(() => toValue(key)),
    queryFn: load,
    ...(once && { staleTime: "static" }),
    enabled: computed(() => toValue(enabled)),
    refetchInterval: typeof every === "function" ? (query) => every(query.state.data) : every,
  });
  return reactive({ data: computed(() => ifAllowed(data.value, error.value)), error, refetch });
}

/** The same for a list that is shown a page at a time. */
export function useList<T>(
  key: Key,
  loadPage: (cursor?: string) => Promise<{ data?: Page<T> }>,
  { every }: { every?: number } = {},
): List<T> {
  const query = useInfiniteQuery({
    queryKey: computed(() => toValue(key)),
    queryFn: ({ pageParam }) => body(loadPage(pageParam || undefined)),
    initialPageParam: "",
    getNextPageParam: (page) => page.next,
    refetchInterval: every,
  });
  return reactive({
    data: computed(() => ifAllowed(query.data.value, query.error.value)?.pages.flatMap((page) => page.items)),
    error: query.error,
    refetch: query.refetch,
    hasMore: query.hasNextPage,
    // A second tap must not start the page over, or a slow one would never arrive.
    loadMore: () => query.fetchNextPage({ cancelRefetch: !query.isFetchingNextPage.value }),
  });
}

/** Every page of a list that is short by nature. */
export async function allPages<T>(
  loadPage: (query: { cursor?: string; limit: number }) => Promise<{ data?: Page<T> }>,
) {
  const items: T[] = [];
  let cursor: string | undefined;
  do {
    const page = await body(loadPage({ cursor, limit: 100 }));
    items.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor);
  return items;
}
