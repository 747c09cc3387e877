#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct
{
  int degree;
  int neighbour[4];
  int distance;
  bool settled;
  char kind;
} Vertex;

static void
connect(Vertex* graph, int u, int v)
{
  if (graph[u].kind == '#' || graph[v].kind == '#')
    return;
  graph[u].neighbour[graph[u].degree++] = v;
  graph[v].neighbour[graph[v].degree++] = u;
}

static Vertex*
closest(Vertex* graph, int order)
{
  Vertex* pick = NULL;
  for (int v = 0; v < order; v++)
    if (!graph[v].settled && graph[v].distance >= 0 &&
        (!pick || graph[v].distance < pick->distance))
      pick = &graph[v];
  return pick;
}

static int
dijkstra(Vertex* graph, int order)
{
  Vertex* u;
  while ((u = closest(graph, order)) && u->kind != 'E') {
    u->settled = true;
    for (int e = 0; e < u->degree; e++) {
      Vertex* v = graph + u->neighbour[e];
      if (v->distance < 0 || v->distance > u->distance + 1)
        v->distance = u->distance + 1;
    }
  }
  return u ? u->distance : -1;
}

int
main(void)
{
  int rows = 0, columns = 0;
  scanf("%d %d", &rows, &columns);
  Vertex* graph = calloc(rows * columns, sizeof *graph);
  for (int v = 0; v < rows * columns; v++) {
    scanf(" %c", &graph[v].kind);
    graph[v].distance = graph[v].kind == 'S' ? 0 : -1;
    if (v % columns)
      connect(graph, v, v - 1);
    if (v >= columns)
      connect(graph, v, v - columns);
  }
  printf("%d\n", dijkstra(graph, rows * columns));
  free(graph);
  return 0;
}
