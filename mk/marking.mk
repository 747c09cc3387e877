# The targets that an instructor uses. `cgrade init` copies this file into a course's Makefile.

## SUBMISSIONS=dir   what students handed in (default submissions)
## OUT=dir           where reports go (default reports)
## ASSIGNMENT=name   use this rubric (default: worked out from the files)
## STUDENT=id        run only this student's work
## PART=name         run only this part
## FRESH=yes         run the chosen work again, whatever is recorded of it
## JOBS=n            parts to mark at once (default: all cores)
## VALGRIND=off      a quick pass with the sanitizers alone
## MIN_SCORE=mark    fail if any score is below this
## ROSTER=file       the class list; GROUPS_FILE=file, the teams; SHEETS=dir, a person's marks
## ENCODING=name     of sheets that are not UTF-8 or UTF-16 (default Windows-1252)
## SPLIT=a,b         let `make sheet` deal the class out to these markers
## MARKER=name       who is marking in `make review` (default: your login name); PORT=n, its port
## SANDBOX=layer     bubblewrap, landlock or uid (default: the best that works)
## ALLOW_UNSAFE=yes  run students' work even where the answers cannot be hidden
## KIND=kind         for `make new`: output, unit-tests, dialogue, project, threads or sockets
## YES=yes           let `make bless` write without asking
## RIGHT=yes         let `make mutate` change the known-right programs, not the references
## SHARD=i/n         mark one share of the class; SHARDS=paths, what `merge` reads (default OUT)
## HOSTS=logins      mark on other machines, such as 8/lab1,8/lab2; REMOTE_CGRADE=path on them
## INSTALL_DEPS=no   print the missing packages instead of installing them

# A variable's text as one shell word. Not every shell expands the ~ in NAME=~/path, so this does.
quoted = '$(subst ','\'',$(subst <start>,,$(subst <start>~/,$(HOME)/,<start>$(value $(1)))))'
option = $(if $(value $(2)),--$(1)=$(call quoted,$(2)))

RUNNING = --stop-with-parent $(call option,out,OUT) $(call option,jobs,JOBS) \
	$(call option,valgrind,VALGRIND) $(call option,sandbox,SANDBOX) \
	$(if $(filter yes true 1,$(ALLOW_UNSAFE)),--allow-unsafe)
# An empty SUBMISSIONS is passed on and refused, since it usually means that a download failed.
CLASS = $(if $(filter undefined,$(origin SUBMISSIONS)),,--submissions=$(call quoted,SUBMISSIONS)) \
	$(call option,assignment,ASSIGNMENT) $(call option,sheets,SHEETS) \
	$(call option,roster,ROSTER) $(call option,groups,GROUPS_FILE) $(call option,encoding,ENCODING)
NARROWING = $(call option,student,STUDENT) $(call option,part,PART) $(if $(filter yes true 1,$(FRESH)),--fresh)
SPREAD = $(call option,shard,SHARD) $(call option,hosts,HOSTS) $(call option,remote-cgrade,REMOTE_CGRADE)

.PHONY: grade check-leaks sheet review export similarity

grade: tool ## mark everything in submissions/; with nothing there, the reference solutions
	$(Q)exec $(CGRADE) grade $(RUNNING) $(CLASS) $(NARROWING) $(SPREAD) $(call option,min-score,MIN_SCORE)

check-leaks: tool ## the same runs, listing memory findings; fails if there is one
	$(Q)exec $(CGRADE) check-leaks $(RUNNING) $(CLASS) $(NARROWING) $(SPREAD)

.PHONY: merge
merge: tool ## write the reports from the files that `make grade SHARD=i/n` wrote
	$(Q)exec $(CGRADE) merge $(call option,out,OUT) $(CLASS) $(call option,min-score,MIN_SCORE) -- $(SHARDS)

.PHONY: doctor
doctor: tool ## prove that the tools and the sandbox work here, and give the fix for any that does not
	$(Q)exec $(CGRADE) doctor $(call option,valgrind,VALGRIND) $(call option,sandbox,SANDBOX)

sheet: tool ## write or refresh the sheet for a person's marks, in marks/
	$(Q)exec $(CGRADE) sheet $(RUNNING) $(CLASS) $(call option,split,SPLIT)

review: tool ## mark by hand in the browser, with comments on lines
	$(Q)exec $(CGRADE) review $(RUNNING) $(CLASS) $(call option,marker,MARKER) $(call option,port,PORT)

export: tool ## fill in the platform's own sheet, given as PLATFORM_SHEET=file
	$(Q)exec $(CGRADE) export $(RUNNING) $(CLASS) -- $(if $(value PLATFORM_SHEET),$(call quoted,PLATFORM_SHEET))

similarity: tool ## rank pairs of submissions whose code is alike; ARCHIVE=dir adds earlier terms
	$(Q)exec $(CGRADE) similarity $(CLASS) $(call option,out,OUT) $(call option,archive,ARCHIVE)

.PHONY: verify mutate
OWN_WORK = $(RUNNING) $(call option,assignment,ASSIGNMENT) $(call option,part,PART)

verify: tool ## prove the assignments on their reference, wrong and right programs
	$(Q)exec $(CGRADE) verify $(OWN_WORK)

mutate: tool ## list small changes to the reference solutions that no case notices
	$(Q)exec $(CGRADE) mutate $(OWN_WORK) $(if $(filter yes true 1,$(RIGHT)),--right)

.PHONY: new check bless kit

new: tool ## add a small working assignment, named by ASSIGNMENT=name
	$(Q)exec $(CGRADE) new $(call option,assignment,ASSIGNMENT) $(call option,kind,KIND)

check: tool ## list every mistake in the rubrics, cases, checkers and supplied files
	$(Q)exec $(CGRADE) check $(call option,assignment,ASSIGNMENT)

bless: tool ## write the expected files from the reference solutions, after showing the changes
	$(Q)exec $(CGRADE) bless $(RUNNING) $(call option,assignment,ASSIGNMENT) $(call option,part,PART) \
		$(if $(filter yes true 1,$(YES)),--yes)

kit: tool ## pack the statements, visible cases and a self-check for students
	$(Q)exec $(CGRADE) kit $(RUNNING) $(call option,assignment,ASSIGNMENT)

.PHONY: gradescope
gradescope: tool ## build the autograder zip that Gradescope runs
	$(Q)exec $(CGRADE) gradescope $(RUNNING) $(call option,assignment,ASSIGNMENT)
