// Iterative deepening. It tries U, R, L, D, and always turns: a repeat or a reversal gains nothing.
#include <iostream>
#include <map>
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

// The most tilts that have proved too few, for a state and the letters that may come next.
std::map<std::pair<State, std::string>, int> too_few;

std::string descend(State from, const std::string& letters, int left) {
  if (left == 0 || too_few[{from, letters}] >= left) return "";
  too_few[{from, letters}] = left;
  for (char letter : letters) {
    bool upright = letter == 'U' || letter == 'D';
    State next = tilt(from, (upright ? width : 1) * (letter == 'U' || letter == 'L' ? -1 : 1));
    if (next.second == hole) continue;
    if (next.first == hole) return std::string(1, letter);
    std::string rest = descend(next, upright ? "RL" : "UD", left - 1);
    if (!rest.empty()) return letter + rest;
  }
  return "";
}

// A shortest win, or an empty string if there is none.
std::string search(State start) {
  for (int limit = 1; !CAPPED || limit <= 10; limit++) {
    std::size_t known = too_few.size();
    std::string path = descend(start, "URLD", limit);
    // A round that meets no new state has seen them all.
    if (!path.empty() || too_few.size() == known) return path;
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
