//! Chess on any grid: legal moves on bitboards, FEN and SAN.
