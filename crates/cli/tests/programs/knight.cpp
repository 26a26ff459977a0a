// The knight of judge 15488 on the input "6 1 2 4", in a 1-based array.
// The argument picks a bug or a format.
#include <cstdio>
#include <iostream>
#include <string>

const int N = 6, X = 1, Y = 2, K = 4;
const int DX[] = {1, 2, -1, -2, 1, 2, -1, -2}, DY[] = {2, 1, 2, 1, -2, -1, -2, -1};

template <class T> void solve(int first, int last, bool fixed) {
  static T dp[K + 1][N + 2][N + 2];
  dp[0][X][Y] = 1;
  for (int k = 0; k < K; k++)
    for (int x = 1; x <= N; x++)
      for (int y = 1; y <= N; y++)
        for (int d = 0; d < 8; d++) {
          int nx = x + DX[d], ny = y + DY[d];
          if (1 <= nx && nx <= N && 1 <= ny && ny <= N) dp[k + 1][nx][ny] += dp[k][x][y] / 8;
        }
  std::cout << "dp[" << K << "]:\n";
  for (int x = first; x <= last; x++) {
    for (int y = first; y <= last; y++) {
      if (fixed) std::printf("%8.4f", (double)dp[K][x][y]);
      else std::cout << dp[K][x][y] << ' ';
    }
    std::cout << '\n';
  }
}

int main(int, char **argv) {
  std::string variant = argv[1];
  if (variant == "cout") solve<double>(1, N, false);
  if (variant == "printf") solve<double>(1, N, true);
  if (variant == "padded") solve<double>(0, N, true);
  if (variant == "bordered") solve<double>(0, N + 1, false);
  if (variant == "shifted") solve<double>(0, N - 1, false);
  if (variant == "int-cout") solve<int>(1, N, false);
  if (variant == "int-printf") solve<int>(1, N, true);
}
