"""Values in, picture out: SVG for grids, trees and spinners, matplotlib for charts."""
