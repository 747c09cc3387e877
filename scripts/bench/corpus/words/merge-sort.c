#include <ctype.h>
#include <stdio.h>
#include <string.h>
#define N 200005
char s[N][32];
int id[N], tmp[N], cnt[N], n;

int before(int a, int b) {
  if (cnt[a] - cnt[b]) return cnt[a] > cnt[b];
  return strcmp(s[a], s[b]) <= 0;
}

void msort(int l, int r) {
  if (r - l < 2) return;
  int m = (l + r) >> 1, i = l, j = m, k = l;
  msort(l, m);
  msort(m, r);
  while (i < m || j < r) {
    if (j >= r || (i < m && before(id[i], id[j])))
      tmp[k++] = id[i++];
    else
      tmp[k++] = id[j++];
  }
  for (i = l; i < r; i++) id[i] = tmp[i];
}

void input() {
  int c, p = 0;
  while (~(c = getchar())) {
    if (isalpha(c))
      s[n][p++] = c | 32;
    else if (p)
      n++, p = 0;
  }
  n += p > 0;
}

int main() {
  input();
  for (int i = 0; i < n; i++) id[i] = i;
  msort(0, n);
  for (int i = 0, j; i < n; i = j) {
    for (j = i; j < n && !strcmp(s[id[i]], s[id[j]]);) j++;
    cnt[id[i]] = j - i;
  }
  msort(0, n);
  for (int i = 0; i < 10 && i < n; i++)
    if (cnt[id[i]]) printf("%s %d\n", s[id[i]], cnt[id[i]]);
}
