#include <stdio.h>
int a[100][100];
int rows;
int cols;

void readInput()
{
    char str[200];
    int i;
    int j;
    scanf("%d", &rows);
    scanf("%d", &cols);
    for (i = 0; i < rows; i++)
    {
        scanf("%s", str);
        for (j = 0; j < cols; j++)
        {
            if (str[j] == '#')
            {
                a[i][j] = -3;
            }
            else if (str[j] == 'E')
            {
                a[i][j] = -2;
            }
            else if (str[j] == '.')
            {
                a[i][j] = -1;
            }
            else
            {
                a[i][j] = 0;
            }
        }
    }
}

int touches(int i, int j, int step)
{
    if (i > 0 && a[i - 1][j] == step)
    {
        return 1;
    }
    if (i < rows - 1 && a[i + 1][j] == step)
    {
        return 1;
    }
    if (j > 0 && a[i][j - 1] == step)
    {
        return 1;
    }
    if (j < cols - 1 && a[i][j + 1] == step)
    {
        return 1;
    }
    return 0;
}

int main()
{
    int step = 0;
    int flag = 1;
    int i;
    int j;
    readInput();
    while (flag == 1)
    {
        flag = 0;
        for (i = 0; i < rows; i++)
        {
            for (j = 0; j < cols; j++)
            {
                if (touches(i, j, step) == 1)
                {
                    if (a[i][j] == -2)
                    {
                        printf("%d\n", step + 1);
                        return 0;
                    }
                    if (a[i][j] == -1)
                    {
                        a[i][j] = step + 1;
                        flag = 1;
                    }
                }
            }
        }
        step++;
    }
    printf("-1\n");
    return 0;
}
