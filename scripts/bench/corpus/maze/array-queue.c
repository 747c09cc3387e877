#include <stdio.h>
#include <string.h>
char grid[105][105];
int dist[105][105];
int qx[10005], qy[10005];
int n, m;
int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};

int bfs(int sx, int sy)
{
    int head = 0, tail = 0;
    memset(dist, -1, sizeof(dist));
    dist[sx][sy] = 0;
    qx[tail] = sx;
    qy[tail++] = sy;
    while (head < tail)
    {
        int x = qx[head], y = qy[head++];
        if (grid[x][y] == 'E')
            return dist[x][y];
        for (int d = 0; d < 4; d++)
        {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m)
                continue;
            if (grid[nx][ny] == '#' || dist[nx][ny] != -1)
                continue;
            dist[nx][ny] = dist[x][y] + 1;
            qx[tail] = nx;
            qy[tail++] = ny;
        }
    }
    return -1;
}

int main()
{
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        scanf("%s", grid[i]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (grid[i][j] == 'S')
                printf("%d\n", bfs(i, j));
    return 0;
}
