#include "characters.h"

const uint8_t characters[CARS] = {
    CHARACTER(1, 0, 1, 1), /* Valcourt */
    CHARACTER(2, 2, 0, 0), /* Thackwood */
    CHARACTER(1, 0, 2, 1), /* Oshiba */
    CHARACTER(2, 1, 0, 1), /* Fenucci */
    CHARACTER(1, 1, 2, 2), /* Lindmark */
    CHARACTER(0, 1, 0, 2), /* Marlbury */
    CHARACTER(2, 2, 2, 2), /* Teixado */
    CHARACTER(1, 0, 1, 2), /* Crowle */
    CHARACTER(0, 0, 0, 1), /* Eberhain */
    CHARACTER(2, 1, 2, 0), /* Okonwe */
    CHARACTER(2, 2, 1, 2), /* Brannagh */
    CHARACTER(1, 1, 0, 2), /* Rautela */
    CHARACTER(1, 0, 2, 1), /* Pendle */
    CHARACTER(0, 2, 1, 0), /* Durocq */
    CHARACTER(2, 0, 0, 0), /* Varadi */
    CHARACTER(1, 2, 0, 1), /* Oosterlee */
    CHARACTER(0, 1, 2, 2), /* Quillan */
    CHARACTER(0, 0, 1, 1), /* Tolliver */
    CHARACTER(2, 2, 2, 0), /* Dabbs */
    CHARACTER(1, 2, 1, 1), /* Garnock */
};
