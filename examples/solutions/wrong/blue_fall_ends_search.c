// Wrong: when blue falls, the whole search gives up, where only that one tilt should be dropped.
#include <stdio.h>
#include <string.h>

static const char PROBLEM[] = "15644";

enum { CELLS = 10 * 10, STATES = CELLS * CELLS };

static char grid[CELLS + 1], win[STATES];
static int width, hole, cap;

static int is(const char* problem) { return strcmp(PROBLEM, problem) == 0; }

static int find(char piece) { return (int)(strchr(grid, piece) - grid); }

static int roll(int cell, int step) {
  while (cell != hole && grid[cell + step] != '#') cell += step;
  return cell;
}

static void tilt(int* red, int* blue, int step) {
  int* behind = (*blue - *red) * step > 0 ? red : blue;
  *red = roll(*red, step);
  *blue = roll(*blue, step);
  if (*red == *blue && *red != hole) *behind -= step;
}

static struct Node {
  int red, blue, depth, parent;
  char letter;
} queue[STATES];
static char seen[CELLS][CELLS];

static void search(int red, int blue) {
  const int steps[] = {width, -1, 1, -width};
  int tail = 0;
  queue[tail++] = (struct Node){red, blue, 0, 0, 0};
  seen[red][blue] = 1;
  for (int head = 0; head < tail && queue[head].depth < cap; head++) {
    for (int way = 0; way < 4; way++) {
      struct Node next = {queue[head].red, queue[head].blue, queue[head].depth + 1, head, "DLRU"[way]};
      tilt(&next.red, &next.blue, steps[way]);
      if (next.blue == hole) return;
      if (next.red == hole) {
        for (; next.depth > 0; next = queue[next.parent]) win[next.depth - 1] = next.letter;
        return;
      }
      if (seen[next.red][next.blue]) continue;
      seen[next.red][next.blue] = 1;
      queue[tail++] = next;
    }
  }
}

int main(void) {
  int height;
  if (scanf("%d %d", &height, &width) != 2 || height > 10 || width > 10) return 1;
  for (int row = 0; row < height; row++) {
    if (scanf("%10s", grid + row * width) != 1) return 1;
  }
  hole = find('O');
  cap = is("15653") || is("exact") ? STATES - 1 : 10;
  search(find('R'), find('B'));
  int depth = (int)strlen(win);
  printf("%d\n", is("13459") ? depth > 0 : depth > 0 ? depth : -1);
  if (depth > 0 && (is("15644") || is("exact"))) puts(win);
  return 0;
}
