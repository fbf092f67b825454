// Depth-first search that enters a state again only by a shorter way. It tries U, R, L, D.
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

static char path[STATES];
static int fewest[CELLS][CELLS];  // One more than the fewest tilts that have reached a state; 0 if none has.

static void search(int red, int blue, int depth) {
  const int steps[] = {-width, 1, -1, width};
  if (fewest[red][blue] != 0 && fewest[red][blue] <= depth + 1) return;
  fewest[red][blue] = depth + 1;
  for (int way = 0; way < 4 && depth < cap; way++) {
    int new_red = red, new_blue = blue;
    tilt(&new_red, &new_blue, steps[way]);
    if (new_blue == hole) continue;
    path[depth] = "URLD"[way];
    if (new_red == hole) {
      memcpy(win, path, depth + 1);
      win[depth + 1] = '\0';
      cap = depth;  // From here on, only a shorter win is of use.
    } else {
      search(new_red, new_blue, depth + 1);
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
  search(find('R'), find('B'), 0);
  int depth = (int)strlen(win);
  printf("%d\n", is("13459") ? depth > 0 : depth > 0 ? depth : -1);
  if (depth > 0 && (is("15644") || is("exact"))) puts(win);
  return 0;
}
