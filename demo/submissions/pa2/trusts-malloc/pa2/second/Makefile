second: second.c
	gcc -Wall -Werror -fsanitize=address -std=c11 -o second second.c

clean:
	rm -f second
