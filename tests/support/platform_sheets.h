/* Model-written samples of the three platforms' sheets, each with Ann Lee, Bob Ray and Cy Oh. */
#ifndef SUPPORT_PLATFORM_SHEETS_H
#define SUPPORT_PLATFORM_SHEETS_H

#define MOODLE_SHEET(ann, bob, cy)                                                                 \
    "\uFEFFIdentifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\","             \
    "\"Grade can be changed\",\"Last modified (submission)\",\"Last modified (grade)\","           \
    "\"Feedback comments\"\n"                                                                      \
    "\"Participant 11\",\"Ann Lee\",ann@example.edu,Submitted," ann                                \
    ",20.00,Yes,\"Friday, 15 January 2027, 11:58 PM\",-,\n"                                        \
    "\"Participant 12\",\"Bob Ray\",bob@example.edu,Submitted," bob                                \
    ",20.00,Yes,\"Saturday, 16 January 2027, 12:03 AM\",-,\"<p>Seen,\nfine</p>\"\n"                \
    "\"Participant 13\",\"Cy Oh\",cy@example.edu,\"No submission\"," cy ",20.00,Yes,-,-,\n"

#define GERMAN_MOODLE_SHEET(ann, bob, cy)                                                          \
    "ID,\"Vollständiger Name\",E-Mail-Adresse,Status,Bewertung,Bestwertung,"                      \
    "\"Bewertung kann geändert werden\",\"Zuletzt geändert (Abgabe)\","                          \
    "\"Zuletzt geändert (Bewertung)\",\"Feedback als Kommentar\"\n"                               \
    "Teilnehmer/in11,\"Ann Lee\",ann@example.edu,Abgegeben," ann                                   \
    ",\"20,00\",Ja,\"Freitag, 15. Januar 2027, 23:58\",-,\n"                                       \
    "Teilnehmer/in12,\"Bob Ray\",bob@example.edu,Abgegeben," bob                                   \
    ",\"20,00\",Ja,\"Samstag, 16. Januar 2027, 00:03\",-,\n"                                       \
    "Teilnehmer/in13,\"Cy Oh\",cy@example.edu,\"Keine Abgabe\"," cy ",\"20,00\",Ja,-,-,\n"

#define CANVAS_ROWS(ann, bob, cy)                                                                  \
    ",,,,,,Manual Posting,\r\n"                                                                    \
    "    Points Possible,,,,,10.00,20.00,(read only)\r\n"                                          \
    "\"Lee, Ann\",11,0042,ann,A,9.00," ann ",90.00\r\n"                                            \
    "\"Ray, Bob\",12,11,bob,A,," bob ",\r\n"                                                       \
    "\"Oh, Cy\",13,0044,cy,B,EX," cy ",\r\n"
#define CANVAS_SHEET(ann, bob, cy)                                                                 \
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (501),Homework One (502),Current "           \
    "Score\r\n" CANVAS_ROWS(ann, bob, cy)
#define SPANISH_CANVAS_SHEET(ann, bob, cy)                                                         \
    "Estudiante,ID,ID de SIS,Usuario,Sección,Prueba (501),Homework One (502),"                    \
    "Puntaje\r\n" CANVAS_ROWS(ann, bob, cy)

#define SAKAI_SHEET(ann, bob, cy)                                                                  \
    "\uFEFF\"Homework One\",\"SCORE_GRADE_TYPE\"\n\"\"\n"                                          \
    "\"Display ID\",\"ID\",\"Last Name\",\"First Name\",\"grade\",\"Submission date\","            \
    "\"Late submission\"\n"                                                                        \
    "\"ann\",\"ann\",\"Lee\",\"Ann\",\"" ann "\",\"2027-01-15T15:58:00Z\",\"On time\"\n"           \
    "\"bob\",\"bob\",\"Ray\",\"Bob\",\"" bob "\",\"2027-01-15T16:03:00Z\",\"Late\"\n"              \
    "\"cy\",\"cy\",\"Oh\",\"Cy\",\"" cy "\",\"\",\"\"\n"

#define SPANISH_SAKAI_SHEET(ann, bob, cy)                                                          \
    "\"Tarea 1/2\";\"Puntos\"\n\n\"Identificador\";\"ID\";\"Apellidos\";\"Nombre\";\"nota\"\n"     \
    "\"ann\";\"ann\";\"Lee\";\"Ann\";\"" ann "\"\n"                                                \
    "\"bob\";\"bob\";\"Ray\";\"Bob\";\"" bob "\"\n"                                                \
    "\"cy\";\"cy\";\"Oh\";\"Cy\";\"" cy "\"\n"

#endif
