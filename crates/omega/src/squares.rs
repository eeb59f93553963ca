//! Every square by name.

oddboard_game::named_squares! { crate::Square:
    A9 B9 C9 D9 E9 F9 G9 H9 I9 J9
    A8 B8 C8 D8 E8 F8 G8 H8 I8 J8
    A7 B7 C7 D7 E7 F7 G7 H7 I7 J7
    A6 B6 C6 D6 E6 F6 G6 H6 I6 J6
    A5 B5 C5 D5 E5 F5 G5 H5 I5 J5
    A4 B4 C4 D4 E4 F4 G4 H4 I4 J4
    A3 B3 C3 D3 E3 F3 G3 H3 I3 J3
    A2 B2 C2 D2 E2 F2 G2 H2 I2 J2
    A1 B1 C1 D1 E1 F1 G1 H1 I1 J1
    A0 B0 C0 D0 E0 F0 G0 H0 I0 J0
    W1 W2 W3 W4
}
