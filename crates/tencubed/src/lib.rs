//! The rules of TenCubed Chess.
