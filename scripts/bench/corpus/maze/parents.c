#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

enum direction { NORTH, EAST, SOUTH, WEST, DIRECTIONS };

typedef struct {
  int width, height;
  char *tiles;
  int *parent;
} world_t;

int step_from(const world_t *world, int index, enum direction way) {
  switch (way) {
  case NORTH:
    return index - world->width;
  case SOUTH:
    return index / world->width + 1 < world->height ? index + world->width : -1;
  case WEST:
    return index % world->width ? index - 1 : -1;
  default:
    return (index + 1) % world->width ? index + 1 : -1;
  }
}

int path_length(const world_t *world, int index) {
  if (world->parent[index] < 0)
    return -1;
  int length = 0;
  while (world->parent[index] != index) {
    index = world->parent[index];
    length += 1;
  }
  return length;
}

void flood(world_t *world, int origin) {
  int *pending = malloc(sizeof(int) * world->width * world->height);
  int *in = pending;
  assert(pending != NULL);
  *in++ = world->parent[origin] = origin;
  for (int *out = pending; out != in; out++) {
    for (enum direction way = NORTH; way < DIRECTIONS; way++) {
      int to = step_from(world, *out, way);
      if (to >= 0 && world->tiles[to] != '#' && world->parent[to] < 0) {
        world->parent[to] = *out;
        *in++ = to;
      }
    }
  }
  free(pending);
}

int main(void) {
  world_t world;
  int origin = 0;
  int finish = 0;
  if (scanf("%d %d", &world.height, &world.width) != 2) {
    fputs("bad size\n", stderr);
    return EXIT_FAILURE;
  }
  int area = world.width * world.height;
  world.tiles = malloc(area);
  world.parent = malloc(area * sizeof(int));
  for (int k = 0; k < area; k++) {
    scanf(" %c", world.tiles + k);
    world.parent[k] = -1;
    origin = world.tiles[k] == 'S' ? k : origin;
    finish = world.tiles[k] == 'E' ? k : finish;
  }
  flood(&world, origin);
  printf("%d\n", path_length(&world, finish));
  free(world.tiles);
  free(world.parent);
  return EXIT_SUCCESS;
}
