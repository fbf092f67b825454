// Wrong: a state that is ten tilts deep is still tilted, so a win in eleven counts.
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <utility>

const std::string PROBLEM = "15644";
const bool CAPPED = PROBLEM != "15653" && PROBLEM != "exact";

using State = std::pair<int, int>;  // The cells of red and of blue.

std::string grid;
int width, hole;

int roll(int cell, int step) {
  while (cell != hole && grid[cell + step] != '#') cell += step;
  return cell;
}

State tilt(State from, int step) {
  int red = roll(from.first, step), blue = roll(from.second, step);
  if (red == blue && red != hole) {
    // The marble that started behind stops one cell short.
    ((from.second - from.first) * step > 0 ? red : blue) -= step;
  }
  return {red, blue};
}

// A shortest win, or an empty string if there is none.
std::string search(State start) {
  const int steps[] = {width, -1, 1, -width};
  std::set<State> seen = {start};
  std::queue<std::pair<State, std::string>> queue;
  for (queue.push({start, ""}); !queue.empty(); queue.pop()) {
    const std::string path = queue.front().second;
    if (CAPPED && path.size() > 10) break;
    for (int way = 0; way < 4; way++) {
      State next = tilt(queue.front().first, steps[way]);
      if (next.second == hole) continue;
      if (next.first == hole) return path + "DLRU"[way];
      if (seen.insert(next).second) queue.push({next, path + "DLRU"[way]});
    }
  }
  return "";
}

int main() {
  int height;
  std::cin >> height >> width;
  for (std::string row; height-- > 0 && std::cin >> row;) grid += row;
  hole = static_cast<int>(grid.find('O'));
  std::string win = search({static_cast<int>(grid.find('R')), static_cast<int>(grid.find('B'))});
  if (PROBLEM == "13459") {
    std::cout << (win.empty() ? 0 : 1) << "\n";
  } else if (win.empty()) {
    std::cout << "-1\n";
  } else {
    std::cout << win.size() << "\n";
    if (PROBLEM == "15644" || PROBLEM == "exact") std::cout << win << "\n";
  }
}
